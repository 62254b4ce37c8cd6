import { testCases } from './cases';

testCases('optimize');
